args@{ moduleRoots, ... }:

let
  importNames = [
    "tmux"
    "lsp"
    "zsh"
  ];
in
{
  imports = map (name: /. + "${toString moduleRoots.shared}/${name}.nix") importNames;

  home.file = {
    ".config/hypr/common.conf".source = moduleRoots.config + "/hypr/common.conf";
    ".config/hypr/keybind.conf".source = moduleRoots.config + "/hypr/keybind.conf";
  };

  passthru = { inherit importNames; };
}
