package main

import (
	"archive/tar"
	"archive/zip"
	"errors"
	"io"
	"path"
	"time"

	"github.com/klauspost/compress/gzip"
)

// fixedTime dates every member, so that the same sources give the same bytes.
func fixedTime() time.Time { return time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC) }

func writeTar(w io.Writer, folder string, files []file) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		err := archive.WriteHeader(&tar.Header{Name: path.Join(folder, f.name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: fixedTime()})
		if err == nil {
			_, err = archive.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: fixedTime()}
		header.SetMode(f.mode)
		member, err := archive.CreateHeader(&header)
		if err == nil {
			_, err = member.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
