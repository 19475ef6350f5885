final: prev: {
  tinygrep = prev.tinygrep.overrideAttrs (previousAttrs: {
    version = "0.2.0";
    patches = [ ./fix-musl.patch ];
    doCheck = true;
    meta = previousAttrs.meta // {
      broken = false;
    };
  });

  tinygrep-debug = final.tinygrep.overrideAttrs {
    pname = "tinygrep-debug";
    dontStrip = true;
  };
}
