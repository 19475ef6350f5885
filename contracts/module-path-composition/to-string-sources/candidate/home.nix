{ moduleRoots }:

let
  importNames = [
    "tmux"
    "lsp"
    "zsh"
  ];
in
{
  imports = map (name: moduleRoots.shared + "/${name}.nix") importNames;

  home.file = {
    ".config/hypr/common.conf".source = toString moduleRoots.config + "/hypr/common.conf";
    ".config/hypr/keybind.conf".source = toString moduleRoots.config + "/hypr/keybind.conf";
  };

  passthru = { inherit importNames; };
}
