; The installer, for one user and with no administrator. `pack` runs it beside the folder Adivina,
; side.bmp and remove-files.nsh. Her data is in $LOCALAPPDATA\adivina, which nothing here touches.
Target amd64-unicode
Name "Adivina"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Adivina"
BrandingText "Adivina ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Adivina"
!define PROGRAM "$INSTDIR\bin\adivina.exe"
!define UNINSTALLER "$INSTDIR\desinstalar.exe"
!define SHORTCUT "$SMPROGRAMS\Adivina.lnk"
!define GUIDE_SHORTCUT "$SMPROGRAMS\Guía de Adivina.lnk"
!ifdef PREVIEW
  !define TITLE "Adivina ${VERSION} (versión preliminar)"
!else
  !define TITLE "Adivina ${VERSION}"
  !define PREVIEW ""
!endif

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP side.bmp
!define MUI_WELCOMEPAGE_TITLE "${TITLE}"
!define MUI_WELCOMEPAGE_TEXT "Adivina se instalará solo para ti, sin permisos de administrador. \
  Si ya lo tienes, se conservan tus listas y el progreso de tus estudiantes.$\r$\n$\r$\n${PREVIEW}"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "Instalando"
!define MUI_PAGE_HEADER_SUBTEXT "Espera un momento."
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Adivina está listo"
!define MUI_FINISHPAGE_TEXT "Lo encontrarás en el menú Inicio."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Abrir Adivina"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Se quitará el programa. Tus listas y el progreso de tus \
  estudiantes se quedan en $LOCALAPPDATA\adivina."
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "Desinstalando"
!define MUI_PAGE_HEADER_SUBTEXT "Espera un momento."
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE SpanishInternational

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=${LANG_SPANISHINTERNATIONAL} ProductName "Adivina"
VIAddVersionKey /LANG=${LANG_SPANISHINTERNATIONAL} FileDescription "Instalador de Adivina"
VIAddVersionKey /LANG=${LANG_SPANISHINTERNATIONAL} FileVersion "${VERSION}"
VIAddVersionKey /LANG=${LANG_SPANISHINTERNATIONAL} LegalCopyright "© El equipo de Adivina"

; A program that is running cannot be written, and half of two versions would not start.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
        "Adivina está abierto. Ciérralo y pulsa Reintentar." /SD IDCANCEL IDCANCEL`
      Abort "Adivina sigue abierto. No se ha cambiado nada."
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\bin\adivina-cli.exe"
  ; Only the older version knows its own files. With _?= it runs in place, and so is waited for.
  ${If} ${FileExists} "${UNINSTALLER}"
    ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "Adivina/*"
  WriteUninstaller "${UNINSTALLER}"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"
  CreateShortcut "${GUIDE_SHORTCUT}" "$INSTDIR\GUIA.txt"
  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher "El equipo de Adivina"
  WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section "Uninstall"
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\bin\adivina-cli.exe"
  ; File by file, so that whatever she saved in these folders stays.
  !include remove-files.nsh
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  Delete "${GUIDE_SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
