# For the appliance images, which have no C library.
final: prev: {
  buildGoModule =
    args:
    prev.buildGoModule (
      finalAttrs:
      let
        given = final.lib.toFunction args finalAttrs;
      in
      { tags = [ "netgo" ]; } // given // { ldflags = given.ldflags or [ ] ++ [ "-extldflags=-static" ]; }
    );
}
