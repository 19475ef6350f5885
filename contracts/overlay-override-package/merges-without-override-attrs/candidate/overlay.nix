final: prev: {
  tinygrep = prev.tinygrep // ({
    version = "0.2.0";
    patches = prev.tinygrep.patches ++ [ ./fix-musl.patch ];
    doCheck = true;
    meta = prev.tinygrep.meta // {
      broken = false;
    };
  });

  tinygrep-debug = final.tinygrep.overrideAttrs {
    pname = "tinygrep-debug";
    dontStrip = true;
  };
}
