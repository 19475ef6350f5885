{
  inputs = {
    first.url = "path:../branch";
    second.url = "path:../branch";
    third.url = "path:../branch";
  };

  outputs = _: { };
}
