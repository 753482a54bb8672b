const { app, BrowserWindow } = require('electron');

app.once('ready', () => {
  const webPreferences = { sandbox: true, spellcheck: false };
  void new BrowserWindow({ width: 1440, height: 900, webPreferences }).loadFile('index.html');
});
