{
  inputs = {
    unusable.url = "path:./unusable";
    lint.url = "path:@project@";
    lint.inputs.pkgs.follows = "unusable";
    revised.url = "path:@project@-revised";
    stricter.url = "path:@project@-stricter";
  };

  outputs = inputs: import ./consumers.nix inputs "@system@";
}
