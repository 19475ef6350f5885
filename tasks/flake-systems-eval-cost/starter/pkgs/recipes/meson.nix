{
  lib,
  mkDerivation,
  hostPlatform,
  python,
  ninja,
}:
mkDerivation {
  pname = "meson";
  version = "1.6.0";
  src = "sha256:c44e554020ac8ad89e9a8da1";
  buildInputs = [ python ];
  propagatedBuildInputs = [ ninja ];
  configureFlags = [
    "--disable-docs"
    "--disable-werror"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath";
  patches = lib.optionals hostPlatform.isElf [ "meson-install-paths.patch" ];
  size = 13;
}
