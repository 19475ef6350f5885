{
  pkgs,
  build,
  ...
}:
let
  passwd = build.text {
    name = "passwd";
    text = ''
      root:x:0:0::/root:${pkgs.bash}/bin/sh
      app:x:1000:1000::/srv:${pkgs.bash}/bin/sh
    '';
    references = [ pkgs.bash ];
  };

  osRelease = build.text {
    name = "os-release";
    text = ''
      ID=parcelway
    '';
  };

in
{
  system = [
    passwd
    osRelease
    # Most images need these two, and one base for all shares better.
    pkgs.gcc-libs
    pkgs.zlib
    pkgs.cacert
    pkgs.mime-types
    (build.extract {
      name = "locales";
      from = pkgs.glibc-locales;
      keep = thing: thing == "share/locale/en";
    })
  ];
}
