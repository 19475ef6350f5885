final: prev: { mkDerivation = attrs: prev.mkDerivation (attrs // { DEBUG = 1; }); }
