{
  description = "A NixBench corpus";

  # Replace this registry name with the address of the NixBench that you use.
  inputs.nixbench.url = "flake:nixbench";

  outputs = { nixbench, ... }: nixbench.lib.mkOutputs { corpus = ./.; };
}
