{
  inputs.team.url = "path:../elsewhere";

  outputs = _: { };
}
