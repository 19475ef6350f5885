{ moduleRoots }:

let
  importNames = [ "tmux" "lsp" "zsh" ];

  # path + string is a path. path + ./path glues two absolute paths together,
  # and "${path}/x" copies the root to the store and gives a string.
  under = root: relative: root + "/${relative}";

  hyprFile = file: {
    name = ".config/hypr/${file}";
    value.source = under moduleRoots.config "hypr/${file}";
  };
in
{
  imports = map (name: under moduleRoots.shared "${name}.nix") importNames;

  home.file = builtins.listToAttrs (map hyprFile [ "common.conf" "keybind.conf" ]);

  passthru = { inherit importNames; };
}
