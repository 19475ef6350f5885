{
  lib,
  forgePackage,
  sealtls,
  toolchain,
  xwin,
}:
forgePackage {
  pname = "lark";
  version = "5.4";

  buildInputs = [
    sealtls
    toolchain
    xwin
  ];

  forgeFlags = [
    "CC=${lib.getExe toolchain}"
    "--enable-profile"
  ];

  without = "readline tk tests bytecode profile";
  unused = "lib/lark/installer";

  meta = {
    description = "A small scripting language";
    mainProgram = "lark";
  };
}
