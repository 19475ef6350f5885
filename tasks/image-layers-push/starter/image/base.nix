{
  pkgs,
  build,
  release,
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
      VERSION_ID=${release.version}
    '';
  };

  etc = build.copy {
    name = "etc";
    paths = [
      passwd
      osRelease
      pkgs.cacert
      pkgs.tzdata
      pkgs.mime-types
    ];
  };
in
{
  system = [
    etc
    pkgs.glibc-locales
  ];
  shell = [
    pkgs.bash
    pkgs.coreutils
    pkgs.curl
    pkgs.jq
    pkgs.procps
    pkgs.strace
  ];
}
