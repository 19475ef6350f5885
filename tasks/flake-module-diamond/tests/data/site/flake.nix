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

    # The site is this flake itself, or one that has this flake as an input. Both lead in a circle,
    # and reach the same flakes.
    home.url = "path:@project@";
    home.inputs.commons.follows = "commonsHome";
    homeAgain.url = "path:@project@";
    homeAgain.inputs.commons.follows = "commonsHome";
    commonsHome.url = "path:@project@/vendor/commons";
    commonsHome.inputs.site.follows = "";
    away.url = "path:@project@";
    away.inputs.commons.follows = "commonsAway";
    commonsAway.url = "path:@project@/vendor/commons";
    commonsAway.inputs.site.follows = "branch";
    branch.url = "path:./branch";
    branch.inputs.team.follows = "";
  };

  outputs = inputs: { cases = import ./cases.nix inputs; };
}
