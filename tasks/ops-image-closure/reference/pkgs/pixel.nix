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
  outputs = [
    "out"
    "dev"
  ];

  buildInputs = [
    toolchain
    xwin
  ];
  propagatedBuildInputs = lib.optional withText glyph;

  forgeFlags = [
    (feature "text" withText)
    "--enable-builtin-colors"
    "PS=${lib.getExe inkjet}"
  ];

  without = "raw heif display hdri";
  unused = "bin/*-* share/{doc,*/icc/[APF]*}";

  meta = {
    description = "Reads, converts and annotates pictures";
    mainProgram = "pixel";
  };
}
