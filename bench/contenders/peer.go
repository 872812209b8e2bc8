// Times Go's x/net/html on a folder of pages, and prints what bench/measure.ts prints.
// Usage: peer <cursor|tokens|links> <folder> <milliseconds>
package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sort"
	"strconv"
	"time"

	"golang.org/x/net/html"
)

var sink int

func cursor(page []byte) (count int) {
	tokenizer := html.NewTokenizer(bytes.NewReader(page))
	for tokenizer.Next() != html.ErrorToken {
		count++
	}
	return count
}

func tokens(page []byte) int {
	var found []html.Token
	tokenizer := html.NewTokenizer(bytes.NewReader(page))
	for tokenizer.Next() != html.ErrorToken {
		found = append(found, tokenizer.Token())
	}
	return len(found)
}

func hrefOf(tokenizer *html.Tokenizer, hasMore bool) (href string, isFound bool) {
	for hasMore {
		var key, value []byte
		key, value, hasMore = tokenizer.TagAttr()
		if string(key) == "href" {
			return string(value), true
		}
	}
	return "", false
}

// The tokenizer is enough for links, and quicker than a tree.
func links(page []byte) (count int) {
	var text []byte
	isOpen := false
	tokenizer := html.NewTokenizer(bytes.NewReader(page))
	for kind := tokenizer.Next(); kind != html.ErrorToken; kind = tokenizer.Next() {
		if kind == html.TextToken && isOpen {
			text = append(text, tokenizer.Text()...)
		} else if name, hasAttributes := tokenizer.TagName(); string(name) == "a" {
			sink += len(bytes.Join(bytes.Fields(text), []byte(" ")))
			text = text[:0]
			var href string
			if href, isOpen = hrefOf(tokenizer, hasAttributes); isOpen {
				sink += len(href)
				count++
			}
		}
	}
	return count
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	job := map[string]func([]byte) int{"cursor": cursor, "tokens": tokens, "links": links}[os.Args[1]]
	paths, err := filepath.Glob(filepath.Join(os.Args[2], "*.html"))
	check(err)
	milliseconds, err := strconv.Atoi(os.Args[3])
	check(err)
	var pages [][]byte
	size := 0
	for _, path := range paths {
		page, err := os.ReadFile(path)
		check(err)
		pages = append(pages, page)
		size += len(page)
	}
	var seconds []float64
	count := 0
	deadline := time.Now().Add(time.Duration(milliseconds) * time.Millisecond)
	for len(seconds) < 3 || time.Now().Before(deadline) {
		start := time.Now()
		count = 0
		for _, page := range pages {
			count += job(page)
		}
		seconds = append(seconds, time.Since(start).Seconds())
	}
	sort.Float64s(seconds)
	fmt.Printf(`{"score":%f,"found":%d,"refusedPages":0}`, float64(size)/seconds[len(seconds)/2]/1e6, count)
}
