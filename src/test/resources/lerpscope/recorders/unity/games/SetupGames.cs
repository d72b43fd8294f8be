// Ways to set the recorder up, and to make, name and destroy actors.
using System;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.Stubs;

public static partial class Games
{
    public static void ReloadWithRecorderAlone() { Reload(player => new GameObject("Recorder")); }
    public static void ReloadWithRecorderOnPlayer() { Reload(player => player); }

    public static void ReloadWithRecorderOnAChild()
    {
        Reload(player =>
        {
            var child = new GameObject("Recorder");
            child.transform.SetParent(player.transform);
            return child;
        });
    }

    private static void Reload(Func<GameObject, GameObject> holder)
    {
        MainCamera();
        Rigidbody player = Walker();
        EachLateUpdate(Following(player));
        Transform ghost = Mesh("Ghost");
        EachUpdate(() => ghost.position += Walk * Time.deltaTime);
        holder(player.gameObject).AddComponent<LerpscopeRecorder>().pairs.Add(new LerpscopeRecorder.Pair { simulated = ghost });
        if (Time.timeAsDouble < 1) EachUpdate(OnceAt(2, () => Player.NextScene = () => Reload(holder)));
    }

    public static void Names()
    {
        Stage();
        var enemies = new GameObject("Enemies");
        for (int count = 0; count < 2; count++) Walker(name: "Slime(Clone)").transform.SetParent(enemies.transform);
        Walker(name: "-용사, \"A\"");
        Walker(name: " ");
    }

    public static void DestroyedAndPooled()
    {
        Stage();
        Walker();
        Rigidbody doomed = Walker(name: "Doomed"), pooled = Walker(name: "Pooled");
        EachUpdate(OnceAt(1.2, () => { UnityEngine.Object.Destroy(doomed.gameObject); pooled.gameObject.SetActive(false); }));
        EachUpdate(OnceAt(2.2, () => { pooled.transform.position = Exit; pooled.gameObject.SetActive(true); Walker(name: "Spawned"); }));
    }

    public static void LoopReplaced()
    {
        Interpolated();
        EachUpdate(OnceAt(1, () => PlayerLoop.SetPlayerLoop(PlayerLoop.GetDefaultPlayerLoop())));
    }

    public static void FixedCaptureRate() { Time.captureDeltaTime = 1f / 130; Interpolated(); }
    public static void Release() { Player.IsRelease = true; Interpolated(); }
    public static void WithoutFinding()
    {
        LerpscopeRecorder recorder = Stage();
        recorder.findBodies = recorder.findMovers = false;
        Walker();
    }

    public static void OwnPath() { RecordTo("own.csv"); }
    public static void UnwritablePath() { RecordTo("missing/own.csv"); }

    private static void RecordTo(string path)
    {
        GameObject player = Walker().gameObject;
        player.SetActive(false);
        player.AddComponent<LerpscopeRecorder>().path = path;
        player.SetActive(true);
    }
}
