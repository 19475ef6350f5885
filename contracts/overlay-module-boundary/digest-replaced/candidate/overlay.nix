final: prev: {
  petrified = prev.stdenv.mkDerivation {
    name = "petrified-2.0.3";

    src = prev.fetchurl {
      url = "https://downloads.example.org/petrified/v2.0.3/petrified-v2.0.3.tar.gz";
      sha256 = prev.lib.fakeSha256;
    };

    buildInputs = [
      final.iproute
      final.curl
    ];

    installFlags = [ "DESTDIR=$(out)" ];
  };
}
