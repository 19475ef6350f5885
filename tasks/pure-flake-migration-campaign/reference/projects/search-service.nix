{ pkgs }: with pkgs;
mkDerivation {
  pname = "search-service";
  version = "1.8";
  nativeBuildInputs = [ gradle ];
  buildInputs = [ (jdk.override { headless = true; }) ];
  env.HEAP = 1024;
}
