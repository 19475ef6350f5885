# Our manifests together with the objects of the live cluster that we do not manage.
{
  lib,
  util,
  site,
  cluster,
  ...
}:
rec {
  objects =
    lib.concatMap (manifests: lib.attrValues (removeAttrs manifests [ "refused" ])) (
      lib.attrValues cluster.manifests
    )
    ++ site.live.objects;
  ofKind = kind: lib.filter (object: object.kind == kind) objects;
  idOf = object: "${object.metadata.namespace}/${object.metadata.name}";
  namespaceLabels = name: site.live.namespaces.${name} or { "berth.dev/tenant" = name; };

  workloads = map (
    deployment:
    let
      pod = deployment.spec.template.spec;
      scaler = lib.findFirst (other: idOf other == idOf deployment) { } (
        ofKind "HorizontalPodAutoscaler"
      );
    in
    {
      id = idOf deployment;
      inherit (deployment.metadata) namespace;
      inherit (deployment.spec.template.metadata) labels;
      replicas = deployment.spec.replicas or scaler.spec.minReplicas or 1;
      ports = lib.concatMap (container: container.ports or [ ]) pod.containers;
      requests = lib.genAttrs [ "cpu" "memory" ] (
        resource:
        util.quantity.total (map (container: container.resources.requests.${resource} or 0) pod.containers)
      );
      nodeTerms =
        pod.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms
          or [ { } ];
      tolerates = map (toleration: toleration.key or "") (pod.tolerations or [ ]);
    }
  ) (ofKind "Deployment");
}
