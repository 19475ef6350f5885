final: prev: {
  petrified = prev.stdenv.mkDerivation (finalAttrs: {
    pname = "petrified";
    version = "2.0.3";

    src = prev.fetchurl {
      url = "https://downloads.example.org/petrified/v${finalAttrs.version}/petrified-v${finalAttrs.version}.tar.gz";
      hash = "sha256-uwECmrx3ltLdgk+IvrLaBfuNoQzrPsegwWgmMdZw/Cc=";
    };

    buildInputs = with final; [
      curl
      iproute
    ];

    installFlags = [ "DESTDIR=$(out)" ];

    meta.mainProgram = "petrified";
  });
}
