final: prev: {
  tinygrep = prev.tinygrep.overrideAttrs (
    finalAttrs: previousAttrs: {
      version = "0.2.0";
      patches = (previousAttrs.patches or [ ]) ++ [ ./fix-musl.patch ];
      doCheck = true;
      meta = removeAttrs previousAttrs.meta [ "broken" ];
    }
  );

  tinygrep-debug = final.tinygrep.overrideAttrs (
    finalAttrs: previousAttrs: {
      pname = "${previousAttrs.pname}-debug";
      dontStrip = true;
    }
  );
}
