{
  pkgs ? import <minipkgs> { },
}:
let
  callPackage = pkgs.newScope self;

  self = {
    renderSetting = callPackage ./lib/render-setting.nix { };
    mkPlugin = callPackage ./lib/mk-plugin.nix { };

    converter = callPackage ./pkgs/converter.nix { };
    dictionary = callPackage ./pkgs/dictionary.nix { };

    plugins = {
      html = callPackage ./plugins/html.nix { };
      spelling = callPackage ./plugins/spelling.nix { };
    };

    quill = callPackage ./pkgs/quill.nix { plugins = builtins.attrValues self.plugins; };

    check = callPackage ./tests/installed.nix { };
  };
in
self
