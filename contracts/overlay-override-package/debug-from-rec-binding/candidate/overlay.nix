final: prev: rec {
  tinygrep = prev.tinygrep.overrideAttrs (previousAttrs: {
    version = "0.2.0";
    patches = previousAttrs.patches ++ [ ./fix-musl.patch ];
    doCheck = true;
    meta = previousAttrs.meta // {
      broken = false;
    };
  });

  tinygrep-debug = tinygrep.overrideAttrs {
    pname = "tinygrep-debug";
    dontStrip = true;
  };
}
