// As much of Unity's API as the recorder uses, and a loop that plays two walkers for it in a German locale.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Threading;
using UnityEngine;

namespace UnityEngine
{
    public struct Vector2 { public float x, y; }
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
    }
    public enum FindObjectsSortMode { None }
    public class Object
    {
        public static readonly List<Object> Scene = new List<Object>();
        public string name;
        public static void DontDestroyOnLoad(Object target) { }
        public static T[] FindObjectsOfType<T>() where T : Object { return Scene.OfType<T>().ToArray(); }
        public static T[] FindObjectsByType<T>(FindObjectsSortMode mode) where T : Object { return FindObjectsOfType<T>(); }
    }
    public class GameObject : Object { public bool activeInHierarchy = true; }
    public class Component : Object
    {
        public Transform transform;
        public GameObject gameObject = new GameObject();
        public T GetComponent<T>() where T : Component { return Scene.OfType<T>().FirstOrDefault(part => part.transform == this); }
    }
    public class Transform : Component { public Vector3 position; public Transform root { get { return this; } } }
    public class Rigidbody : Component { public Vector3 position; }
    public class Rigidbody2D : Component { public Vector2 position; }
    public class Camera : Component { public static Camera main; }
    public class MonoBehaviour : Component
    {
        public IEnumerator Routine;
        public void StartCoroutine(IEnumerator routine) { Routine = routine; routine.MoveNext(); }
        public void StopAllCoroutines() { Routine = null; }
    }
    public class WaitForFixedUpdate { }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public static class Application { public static string persistentDataPath = "."; }
    public static class Debug { public static bool isDebugBuild = true; public static void Log(object message) { } }
    public static class Time
    {
        public static int frameCount;
        public static double timeAsDouble, fixedTimeAsDouble, realtimeSinceStartupAsDouble;
        public static float fixedDeltaTime = 0.02f, timeScale = 1;
    }
}

public static class Player
{
    public static void Main()
    {
        Thread.CurrentThread.CurrentCulture = new CultureInfo("de-DE");
        var smooth = new Rigidbody { transform = new Transform { name = "-용사, \"A\"" } };
        var stepped = new Rigidbody2D { transform = new Transform { name = smooth.transform.name } };
        UnityEngine.Object.Scene.AddRange(new Component[] { smooth, stepped });
        var recorder = new LerpscopeRecorder { transform = new Transform() };
        Send(recorder, "OnEnable");
        for (Time.frameCount = 0; Time.frameCount < 300; Time.frameCount++)
        {
            Time.timeAsDouble = Time.realtimeSinceStartupAsDouble = Time.frameCount / 144.0;
            while (Time.fixedTimeAsDouble + Time.fixedDeltaTime <= Time.timeAsDouble)
            {
                Time.fixedTimeAsDouble += Time.fixedDeltaTime;
                smooth.position.z += 0.1f;
                stepped.position.x += 0.1f;
                recorder.Routine.MoveNext();
            }
            float alpha = (float)(Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime;
            smooth.transform.position.z = Math.Max(0, smooth.position.z - 0.1f * (1 - alpha));
            stepped.transform.position.x = stepped.position.x;
            Send(recorder, "LateUpdate");
        }
        Send(recorder, "OnDisable");
    }

    private static void Send(object target, string message)
    {
        target.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(target, null);
    }
}
