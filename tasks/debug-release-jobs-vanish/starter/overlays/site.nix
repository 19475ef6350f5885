final: prev: {
  openssl = prev.openssl.overrideAttrs { version = "3.10.1"; };

  luaPackages = prev.luaPackages.overrideScope (
    luaFinal: luaPrev: {
      cjson = luaPrev.cjson.overrideAttrs { version = "2.1.0.14"; };
    }
  );
}
