{ step, repo, ... }:
let
  declared = pattern: files: builtins.concatMap (repo.find pattern) (builtins.attrValues files);
in
{
  messages = step rec {
    name = "messages";
    files = repo.under "proto";
    run = repo.each "protoc" (declared "\nmessage ([A-Za-z]+)" files);
  };

  database = step rec {
    name = "database";
    files = repo.under "db";
    run = repo.each "migrate" (declared "CREATE TABLE ([a-z_]+)" files);
  };
}
