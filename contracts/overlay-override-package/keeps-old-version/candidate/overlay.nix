final: prev: {
  tinygrep = prev.tinygrep.overrideAttrs (previousAttrs: {
    patches = previousAttrs.patches ++ [ ./fix-musl.patch ];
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
