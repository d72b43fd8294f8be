// A game with no bodies, whose own runner ticks 20 times a second in Update.
using System.Reflection;
using UnityEngine;

public sealed class Runner : MonoBehaviour
{
    public readonly float tickLength = 0.05f;
    public float accumulator;
    public WalkerView view;
    public bool tellsTheRecorder;

    private Vector3 position = new Vector3(-4, 0, 0);
    private int ticks;

    private void Update()
    {
        for (accumulator += Time.deltaTime; accumulator >= tickLength; accumulator -= tickLength)
        {
            // It walks for two seconds, and then stands.
            if (++ticks <= 40) position += Vector3.right * (3 * tickLength);
            typeof(WalkerView).GetMethod("OnTick", BindingFlags.Instance | BindingFlags.NonPublic).Invoke(view, new object[] { position });
            if (!tellsTheRecorder) continue;
            LerpscopeRecorder.Tick();
            LerpscopeRecorder.Simulated(view.transform, position);
            if (ticks == 50) LerpscopeRecorder.Event(view.transform, "hit");
        }
    }
}

/// <summary>Its methods are the lines of Lerpscope's advice, faulty or fixed, which the test puts into a file of their own.</summary>
public sealed partial class WalkerView : MonoBehaviour
{
    public Runner runner;
    public Vector3 previous = new Vector3(-4, 0, 0), current = new Vector3(-4, 0, 0);
    public float timer;
}

public static partial class Games
{
    public static void OwnLoop() { OwnLoopGame(false); }
    public static void OwnLoopWithCalls() { OwnLoopGame(true); }

    public static void MovedInFixedUpdate()
    {
        Stage();
        Transform platform = Mesh("Platform");
        Mesh("Rail").SetParent(platform);
        Mesh("Rock");
        EachTick(() => platform.position += Walk * Time.fixedDeltaTime);
    }

    private static void OwnLoopGame(bool tellsTheRecorder)
    {
        Stage();
        var runner = new GameObject("Runner").AddComponent<Runner>();
        runner.tellsTheRecorder = tellsTheRecorder;
        runner.view = Mesh("Walker").gameObject.AddComponent<WalkerView>();
        runner.view.runner = runner;
    }
}
