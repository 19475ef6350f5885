final: prev: { mkDerivation = attrs: prev.mkDerivation (attrs // { env.DEBUG = 1; }); }
