appId: app.minroob.desktop
productName: Minroob
copyright: Copyright © 2026 The Minroob team
artifactName: ${productName}-${version}-${arch}.${ext}
directories:
  output: release
  buildResources: build
publish: null

# Every dependency is bundled into these, so no node_modules go along.
files:
  - out/main/**
  - out/preload/**
  - out/renderer/**
  - LICENSE
  - "!node_modules/**"
asar: true
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: minroob
    name: Minroob game
    description: Minroob game
    mimeType: application/x-minroob
    role: Editor
    rank: Owner

mac:
  category: public.app-category.puzzle-games
  icon: build/icon.icns
  target:
    - target: dmg
      arch: [arm64, x64]
  minimumSystemVersion: "13.0"
  extendInfo:
    NSLocalNetworkUsageDescription: Minroob uses the local network only while you have invited a friend to play.
  # Signed ad hoc: macOS reports an arm64 app with no signature at all as damaged.
  identity: "-"
  hardenedRuntime: false

win:
  icon: build/icon.ico
  target:
    - target: nsis
      arch: [x64]

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  # For the current user, with the choice of all users. The template writes the file association for either.
  perMachine: false
  include: build/installer.nsh
  artifactName: ${productName}-Setup-${version}.${ext}

linux:
  executableName: minroob
  icon: build/icons
  category: Game;LogicGame;
  synopsis: Minesweeper in a cube
  syncDesktopName: true
  target:
    - target: AppImage
      arch: [x64]
  desktop:
    entry:
      GenericName: 3D Minesweeper
      Keywords: minesweeper;puzzle;cube;

# The static runtime: the default one needs libfuse2, which current Ubuntu lacks.
toolsets:
  appimage: 1.0.3
