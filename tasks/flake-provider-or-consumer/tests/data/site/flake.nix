{
  inputs = {
    unusable.url = "path:./unusable";
    lint.url = "path:@project@";
    lint.inputs.pkgs.follows = "unusable";
    next-scanner.url = "path:./next-scanner";
    next-dictionary = {
      url = "path:./next-dictionary";
      flake = false;
    };
    ahead.url = "path:@project@";
    ahead.inputs.scanner.follows = "next-scanner";
    wider.url = "path:@project@";
    wider.inputs.dictionary.follows = "next-dictionary";
    revised.url = "path:@project@-revised";
    stricter.url = "path:@project@-stricter";
  };

  outputs = inputs: import ./consumers.nix inputs "@system@";
}
