{ forgePackage, roots }:
forgePackage {
  pname = "sealtls";
  version = "1.1";

  forgeFlags = [ "ROOTS=${roots}/share/ssl" ];

  meta.description = "TLS and cryptography, the long-term release";
}
