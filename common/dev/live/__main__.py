"""The process of `dev` and `replay`: `python -m common.dev.live JOB`, with the job as JSON."""

import sys

import msgspec

from common.dev.jobs import Job

if __name__ == "__main__":
    job = msgspec.json.decode(sys.argv[1], type=Job)
    sys.argv = [job.script, *job.flags]  # As it loads, Ursina looks for assets beside the script.

    from common.dev.live.process import run_job

    sys.exit(run_job(job))
