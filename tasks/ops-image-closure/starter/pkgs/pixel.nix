{
  lib,
  forgePackage,
  feature,
  glyph,
  inkjet,
  toolchain,
  xwin,
  withText ? true,
}:
forgePackage {
  pname = "pixel";
  version = "6.9";

  buildInputs = [
    toolchain
    xwin
  ];
  propagatedBuildInputs = lib.optional withText glyph;

  forgeFlags = [
    (feature "text" withText)
    "PS=${lib.getExe inkjet}"
  ];

  meta = {
    description = "Reads, converts and annotates pictures";
    mainProgram = "pixel";
  };
}
