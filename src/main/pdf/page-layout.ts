import type { PrintToPDFOptions } from 'electron';
import { markingOf, type Tlp } from '#shared/api/basics.ts';
import type { DocumentLabel } from '#shared/ipc/documents.ts';
import { PAPER_NAMES, type Paper } from '#shared/paper.ts';

const MARGIN_INCHES = { top: 0.85, bottom: 0.8, left: 0.7, right: 0.7 };

/** The standard's colours, which it sets on black. */
const TLP_COLOURS: Record<Tlp, string> = {
  CLEAR: '#ffffff',
  GREEN: '#33ff00',
  AMBER: '#ffc000',
  'AMBER+STRICT': '#ffc000',
  RED: '#ff2b2b',
};

export interface PageSetup {
  paper: Paper;
  isSample: boolean;
}

export function pageLayout(
  { title, tlp, zone }: DocumentLabel,
  { paper, isSample }: PageSetup,
): PrintToPDFOptions {
  const origin = isSample ? 'Watchfloor sample workspace (fictional)' : 'Watchfloor';
  const pageNumber = 'Page <span class="pageNumber"></span> of <span class="totalPages"></span>';
  return {
    pageSize: PAPER_NAMES[paper],
    printBackground: true,
    generateTaggedPDF: true,
    generateDocumentOutline: true,
    margins: MARGIN_INCHES,
    displayHeaderFooter: true,
    headerTemplate: marginLine(`${origin} · ${escapeHtml(title)}`, markingLabel(tlp)),
    footerTemplate: marginLine(`Time zone: ${escapeHtml(zone)}`, pageNumber),
  };
}

function markingLabel(tlp: Tlp): string {
  const style = `padding:1pt 5pt;background:#000;color:${TLP_COLOURS[tlp]};font-size:12pt`;
  return `<b style="${style}">${markingOf(tlp)}</b>`;
}

/** A header or footer inherits no styles from the page. */
function marginLine(left: string, right: string): string {
  const style = [
    'display:flex',
    'justify-content:space-between',
    'align-items:center',
    'width:100%',
    `margin:6pt ${MARGIN_INCHES.left}in`,
    "font:8pt 'Noto Sans',Arial,sans-serif",
    'font-variant-ligatures:none',
    'color:#5f6b7c',
    'print-color-adjust:exact',
  ].join(';');
  return `<div style="${style}"><span>${left}</span><span>${right}</span></div>`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
