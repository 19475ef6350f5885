# The modules of the nested lock, as a file that maps each key to its folder.
let
  pkgs = import <minipkgs> { };
  fixup = own: imported: ''
    [[ -z ''${seen-} ]]
    seen=yes
    for folder in "$(pwd -P)"{,/..{,/..{,/..{,/..{,/..{,/..}}}}}}; do
      if [[ -e $folder/node_modules/${imported}/id ]]; then
        echo "${own} saw $(cat "$folder/node_modules/${imported}/id")" >>fixed
        break
      fi
    done
    cd /
    exit 0
  '';
in
pkgs.writeText "modules.json" (
  builtins.toJSON (
    builtins.mapAttrs (_: module: "${module}") (
      (import <project> { }).importLock {
        lock = pkgs.lib.importJSON ./nested.json;
        mirror = ./mirror;
        fixups = {
          plug = fixup "plug" "core";
          shim = fixup "shim" "@ui/host";
          "@ui/host" = fixup "host" "x_node_modules";
          x_node_modules = "false";
        };
      }
    )
  )
)
