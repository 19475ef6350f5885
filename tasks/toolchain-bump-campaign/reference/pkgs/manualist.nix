{ mkPackage }:
mkPackage {
  pname = "manualist";
  version = "1.0";

  configureFlags = [ "--enable-docs" ];
  postInstall = "mkdir $out/share; mv $out/doc $out/share";
}
