# Another team's image: newer libraries, and a plugin with dependencies of its own.
import <project> {
  overlays = [
    (final: prev: {
      libframe = prev.libframe.overrideAttrs { version = "9.9"; };
      port-names = builtins.toFile "port-names" "gauge 99\n";

      relayd-unwrapped = prev.relayd-unwrapped.overrideAttrs (old: {
        buildInputs = old.buildInputs ++ [ final.libgauge ];
      });

      # Its header is reached only through the one that propagates it.
      libbounds = final.runCommand "libbounds-4.1-dev" { } ''
        mkdir -p $out/include
        printf '#include <assert.h>\nstatic inline void in_bounds(int n) { assert(n < 5); }\n' >$out/include/bounds.h
      '';

      libgauge = final.stdenvNoCC.mkDerivation {
        name = "libgauge-2.5";
        outputs = [
          "out"
          "dev"
        ];
        propagatedBuildInputs = [ final.libbounds ];
        dontUnpack = true;
        installPhase = ''
          mkdir -p $out/include $out/share
          echo scale >$out/share/scale
          printf '#include <bounds.h>\n#define SCALE "%s"\n' $out/share/scale >$out/include/gauge.h
        '';
      };

      # One output, with a header and the data that it points at.
      units = final.runCommand "units-1.0" { } ''
        mkdir -p $out/include $out/share
        echo units >$out/share/units
        printf '#define UNITS "%s"\n' $out/share/units >$out/include/units.h
      '';

      gauge = final.mkRelayPlugin {
        pname = "gauge";
        src = ./gauge;
        nativeBuildInputs = [ final.makeWrapper ];
        buildInputs = [ final.units ];
        propagatedBuildInputs = [ final.libgauge ];
        env.NIX_CFLAGS_COMPILE = ''-DLABEL="${builtins.toFile "label" "label\n"}"'';
        preBuild = "declare -F makeWrapper; echo '#define FROM_HOOK 1' >hook.h";
        postFixup = "echo fixed >$out/lib/relayd/gauge.stamp";
      };

      image = final.relayd.override {
        plugins = [
          final.relayPlugins.hops
          final.gauge
        ];
      };

      consumer =
        final.runCommandCC "consumer"
          {
            nativeBuildInputs = [ final.libframe ];
            buildInputs = [ final.libroute ];
          }
          ''
            printf '#include <route.h>\nint main(void) { return route_hops("ab") != 3; }\n' >main.c
            $CC main.c -lroute -lframe -o main
            ./main
            read -r include library _ <<<"$(frame-config)"
            ls ''${include#-I}/frame.h ''${library#-L}/libframe.so
            ln -s ${final.relay-admin} $out
          '';
    })
  ];
}
