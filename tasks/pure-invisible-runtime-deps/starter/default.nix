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

    # A build sees only the closures of its inputs, just as a user's machine does.
    check = pkgs.runCommand "quill-check" { nativeBuildInputs = [ self.quill ]; } ''
      [[ $(echo hello | quill html) == '<main><p>hello</p></main>' ]]
      [[ $(echo 'hello wrold' | quill spelling) == wrold ]]
      touch $out
    '';
  };
in
self
