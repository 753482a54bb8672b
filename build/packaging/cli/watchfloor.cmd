@echo off
rem The command line of an installed Watchfloor. Add this folder to PATH.
where /q node.exe || (
  echo watchfloor: the command line needs Node 20 or later, and there is no node on PATH 1>&2
  exit /b 1
)
node.exe "%~dp0..\build\installed-command.js" %*
