/** The files in a drop, with those inside any folders. It must be called during the drop event. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const dropped = [...items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const found = await Promise.all(
    dropped.map(async ({ entry, file }) =>
      entry?.isDirectory ? filesAt(entry) : file ? [file] : [],
    ),
  );
  return found.flat();
}

async function filesAt(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith('.')) return [];
  if (isFolder(entry)) {
    const children = await childrenOf(entry.createReader());
    return (await Promise.all(children.map(filesAt))).flat();
  }
  if (!isFile(entry)) return [];
  const file = await new Promise<File>((resolve, reject) => entry.file(resolve, reject));
  return [new File([file], entry.fullPath.slice(1))];
}

/** A reader hands over about a hundred entries at a time. */
async function childrenOf(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
    reader.readEntries(resolve, reject),
  );
  return some.length > 0 ? [...some, ...(await childrenOf(reader))] : [];
}

// Chromium does not expose these two classes, so `instanceof` cannot tell them apart.
function isFolder(entry: FileSystemEntry): entry is FileSystemDirectoryEntry {
  return entry.isDirectory;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}
