pkgs:
let
  greeter = pkgs.writeShellScriptBin "greet" ''echo "hello $1"'';
  bracket = pkgs.writeShellScript "bracket" ''echo "[$1]"'';
  plain = pkgs.quill;
  full = plain.override {
    enableStatic = true;
    enableDebug = true;
    extraFilters = {
      greet = "greet";
      "in brackets" = "${bracket}";
    };
    filterInputs = [ greeter ];
  };
  outputsOf = quill: pkgs.lib.genAttrs [ "out" "lib" "dev" "doc" ] (name: quill.${name});
in
# A program that cannot be built is left out, so that the rest can still be judged.
pkgs.stdenv.mkDerivation {
  name = "cases";
  outputs = [
    "out"
    "viaInputs"
    "viaConfig"
    "viaPc"
    "viaStatic"
  ];
  buildInputs = [ plain ];
  index = builtins.toJSON {
    plain = outputsOf plain;
    full = outputsOf full;
  };
  buildCommand = ''
    source ${./flags.sh}
    echo "$index" >$out
    mkdir $viaInputs $viaConfig $viaPc $viaStatic
    cp ${./app.c} app.c
    bare() { env -i PATH=/usr/bin:/bin cc "$@" || true; }
    $CC app.c -o $viaInputs/app -lquill -ltok || true
    config=${plain.dev}/bin/quill-config
    bare app.c -o $viaConfig/app $($config --cflags) $($config --libs)
    bare app.c -o $viaPc/app $(pcFlags ${plain.dev}/lib/pkgconfig/quill.pc)
    config=${full.dev}/bin/quill-config
    bare app.c -o $viaStatic/app $($config --cflags) $($config --static-libs)
  '';
}
