{
  lib,
  store,
  work,
  pools,
  rates,
}:
let
  components = import ./components { inherit lib; };
  languages = import ./languages { inherit lib; };
in
{
  steps = import ./jobs {
    inherit
      lib
      components
      languages
      work
      ;
  };
  plan = import ./plan { inherit lib pools rates; };
}
