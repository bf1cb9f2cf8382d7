"""One cluster for all tests: two executors, each a process of its own, on the loopback address."""

import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import motjuste_spark
import psutil
import pyspark
import pytest
from pyspark import cloudpickle
from pyspark.sql import SparkSession

PATIENCE = 300  # seconds

# As under spark-submit, where the job is the main script.
cloudpickle.register_pickle_by_value(motjuste_spark)


class Cluster:
    def __init__(self, spark, binary, events):
        self.spark, self.binary, self.events = spark, binary, events

    def alone(self, *args):
        """Run motjuste without Spark."""
        return subprocess.run([self.binary, *args], capture_output=True)

    def submit(self, job, *args):
        motjuste_spark.run(self.spark, motjuste_spark.parse([job, "--binary", *map(str, (self.binary, *args))]))

    def submit_and_kill(self, job, *args):
        """Kill an executor while its task runs motjuste, and check that another one did that task again."""
        earlier = len(self.ended_tasks())
        with ThreadPoolExecutor() as pool:
            running = pool.submit(self.submit, job, *args)
            while not (caught := self.catch(job)):
                assert not running.done(), f"the job ended before the kill: {running.exception()}"
                time.sleep(0.01)
            executor, command = caught
            name = executor.cmdline()[executor.cmdline().index("--executor-id") + 1]
            executor.kill()
            with suppress(psutil.NoSuchProcess):
                command.kill()
            running.exception(PATIENCE)
        assert not executor.is_running()
        wait_for(lambda: self.was_retried(name, earlier), "no task of the killed executor was done again")
        running.result()

    def catch(self, job):
        """Freeze a run of motjuste by one of this process's own executors, and return both."""
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if process.name() == self.binary.name and process.cmdline()[1:2] == [job]:
                    for parent in process.parents():
                        if parent.pid == os.getpid():
                            break
                        if "--executor-id" in parent.cmdline():
                            process.suspend()
                            if process.status() != psutil.STATUS_ZOMBIE:
                                return parent, process
        return None

    def ended_tasks(self):
        [log] = self.events.glob("app-*")
        events = map(json.loads, log.read_text().split("\n")[:-1])
        return [event for event in events if event["Event"] == "SparkListenerTaskEnd"]

    def was_retried(self, executor, earlier):
        lost = set()
        for event in self.ended_tasks()[earlier:]:
            task = event["Stage ID"], event["Task Info"]["Partition ID"]
            reason, there = event["Task End Reason"]["Reason"], event["Task Info"]["Executor ID"] == executor
            if there and reason == "ExecutorLostFailure":
                lost.add(task)
            elif not there and reason == "Success" and task in lost:
                return True
        return False


def wait_for(condition, complaint):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, complaint
        time.sleep(0.1)


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    binary, events, spark_home = folder / "motjuste", folder / "events", folder / "spark"
    subprocess.run(["go", "build", "-o", binary, "./cmd/motjuste"], cwd=Path(__file__).parents[2], check=True)
    events.mkdir()
    spark_home.mkdir()  # the executors' files go here, and not into the installed package
    for name in "bin", "jars", "python":
        (spark_home / name).symlink_to(Path(pyspark.__file__).with_name(name))
    (spark_home / "RELEASE").touch()
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    quick_java = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {
            "MOTJUSTE_HOME": os.environ.get("MOTJUSTE_TEST_HOME") or cache / "motjuste-test",
            "MOTJUSTE_CONFIG": "",
            "XDG_CONFIG_HOME": folder,
            "PYSPARK_PYTHON": sys.executable,
            "SPARK_HOME": spark_home,
            "SPARK_LOCAL_DIRS": folder,
            "SPARK_LOCAL_IP": "127.0.0.1",
            "SPARK_SCALA_VERSION": "2.13",
        }.items():
            patch.setenv(name, str(value))
        settings = {
            "spark.driver.extraJavaOptions": quick_java,
            "spark.driver.host": "127.0.0.1",
            "spark.eventLog.compress": False,
            "spark.eventLog.dir": events.as_uri(),
            "spark.eventLog.enabled": True,
            "spark.eventLog.rolling.enabled": False,
            "spark.executor.extraJavaOptions": quick_java,
            "spark.locality.wait": 0,
            "spark.scheduler.minRegisteredResourcesRatio": 1,
            "spark.shuffle.io.maxRetries": 0,
            "spark.sql.files.openCostInBytes": 1,  # so that small files are cut too
            "spark.sql.warehouse.dir": str(folder / "warehouse"),
            "spark.task.maxFailures": 2,
            "spark.ui.enabled": False,
            "spark.ui.showConsoleProgress": False,
        }
        with SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings).getOrCreate() as spark:
            yield Cluster(spark, binary, events)
