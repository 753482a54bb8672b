; electron-builder registers no URL scheme on Windows. The app registers itself for a user when it
; starts, but after a roll-out a link may be the first thing to start it.
; SHELL_CONTEXT is HKLM for a per-machine install, and HKCU for a per-user one.
!define LINK_KEY "Software\Classes\watchfloor"

!macro customInstall
  WriteRegStr SHELL_CONTEXT "${LINK_KEY}" "" "URL:Watchfloor"
  WriteRegStr SHELL_CONTEXT "${LINK_KEY}" "URL Protocol" ""
  WriteRegStr SHELL_CONTEXT "${LINK_KEY}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  ; After "--", Chromium takes nothing in a link for a switch.
  WriteRegStr SHELL_CONTEXT "${LINK_KEY}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" -- "%1"'
!macroend

!macro customUnInstall
  ${ifNot} ${isUpdated}
    DeleteRegKey SHELL_CONTEXT "${LINK_KEY}"
    DeleteRegKey HKCU "${LINK_KEY}"
  ${endIf}
!macroend
