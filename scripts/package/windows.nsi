; Installs for one account, so it needs no administrator. It runs in build/.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define FILES "wallchart-@VERSION@-windows-amd64"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wallchart"
; These are the keys that the program's own "Open tournaments by double-click" sets.
!define TYPE "Wallchart.Tournament"
!define TYPE_KEY "Software\Classes\${TYPE}"
!define EXTENSION_KEY "Software\Classes\.wallchart"
!define OPEN '"$INSTDIR\Wallchart.exe" "%1"'

Name "Wallchart"
BrandingText "Wallchart @VERSION@"
OutFile "${FILES}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Wallchart"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
VIProductVersion "@VERSION@.0"
VIAddVersionKey ProductName "Wallchart"
VIAddVersionKey FileDescription "Wallchart installer"
VIAddVersionKey FileVersion "@VERSION@"
VIAddVersionKey LegalCopyright ""

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_ICON "icon.ico"
!define MUI_UNICON "icon.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs Wallchart for your account only, and needs no administrator.$\n$\nIt adds Wallchart to the Start menu, and makes a tournament open when you double-click it. Tournaments that you already have are left as they are."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Wallchart.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your tournaments and their backups are left where they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Wallchart is running. Close it, then choose Retry. Everything in it is already saved." /SD IDCANCEL IDCANCEL'
      Abort "Wallchart is running, so nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceAssociation
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  !insertmacro WaitUntilClosed Wallchart.exe
  !insertmacro WaitUntilClosed wallchart-cli.exe
  SetOutPath "$INSTDIR"
  File "${FILES}\Wallchart.exe" "${FILES}\wallchart-cli.exe" "${FILES}\Read me.txt" "${FILES}\Licences.txt"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wallchart.lnk" "$INSTDIR\Wallchart.exe"

  WriteRegStr HKCU "${TYPE_KEY}" "" "Wallchart tournament"
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" '"$INSTDIR\Wallchart.exe",0'
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '${OPEN}'
  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${TYPE}"
  !insertmacro AnnounceAssociation

  WriteRegStr HKCU "${LISTING}" DisplayName "Wallchart"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "@VERSION@"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Wallchart.exe"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Each file goes by name, since a director may have saved a tournament among them.
Section Uninstall
  !insertmacro WaitUntilClosed Wallchart.exe
  !insertmacro WaitUntilClosed wallchart-cli.exe
  Delete "$INSTDIR\Wallchart.exe"
  Delete "$INSTDIR\wallchart-cli.exe"
  Delete "$INSTDIR\Read me.txt"
  Delete "$INSTDIR\Licences.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wallchart.lnk"
  DeleteRegKey HKCU "${LISTING}"

  ; Another copy of the program may have taken the tournaments over.
  ReadRegStr $0 HKCU "${TYPE_KEY}\shell\open\command" ""
  ${If} $0 == '${OPEN}'
    DeleteRegKey HKCU "${TYPE_KEY}"
    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 == "${TYPE}"
      DeleteRegValue HKCU "${EXTENSION_KEY}" ""
      DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
    ${EndIf}
    !insertmacro AnnounceAssociation
  ${EndIf}
SectionEnd
