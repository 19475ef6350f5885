{
  inputs = {
    ours.url = "path:@project@";
    again.url = "path:@project@";

    # Two revisions, kept in this tree.
    one.url = "path:./one";
    two.url = "path:./two";

    # The same source and the same commons, but for what commons reads.
    here.url = "path:@project@";
    here.inputs.commons.follows = "commonsHere";
    commonsHere.url = "path:@project@/vendor/commons";
    there.url = "path:@project@";
    there.inputs.commons.follows = "commonsThere";
    commonsThere.url = "path:@project@/vendor/commons";
    commonsThere.inputs.site.follows = "elsewhere";
    elsewhere = {
      url = "path:./elsewhere";
      flake = false;
    };
  };

  outputs = inputs: { cases = import ./cases.nix inputs; };
}
