pkgs:
pkgs.extend (
  final: prev:
  with builtins // prev;
  lib // hostPlatform // import ./overlay.nix final prev // {
    mkDerivation = attrs: mkDerivation (
      if isFunction attrs then
        lib.fix attrs // { unfree = false; }
      else if attrs.pname == "py3.11-numpy" then
        attrs // { version = "1.26"; }
      else
        attrs
    );
    writeScript = name: text: writeScript { inherit name text; strict = false; };
    concatLines = concatStringsSep "\n";
    jdk = jdk17.override { headless = true; };
    nodejs = nodejs_18;
    openssl = openssl.override { legacy = true; };
    pcre2 = pcre;
    postgresql = postgresql_15.override { icuSupport = false; };
    postgresql_16 = postgresql;
    protobuf = protobuf_25;
    pkgsCross.arm = import ./channel.nix (variant { target = "aarch64-linux"; });
    pkgsStatic = import ./channel.nix (variant { static = true; });
    python3 = python311;
    redis = redis.override { withoutTls = true; };
    rsync = rsync.override { zstdSupport = true; };
  }
)
