// Times Go's x/net/html on a folder of pages, and prints what bench/measure.js prints.
// Usage: peer <cursor|tokens|links> <folder> <milliseconds>
package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sort"
	"strconv"
	"strings"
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

func walk(node *html.Node, visit func(*html.Node)) {
	visit(node)
	for child := node.FirstChild; child != nil; child = child.NextSibling {
		walk(child, visit)
	}
}

func textOf(anchor *html.Node) string {
	var text strings.Builder
	walk(anchor, func(node *html.Node) {
		if node.Type == html.TextNode {
			text.WriteString(node.Data)
		}
	})
	return strings.Join(strings.Fields(text.String()), " ")
}

func links(page []byte) (count int) {
	root, err := html.ParseWithOptions(bytes.NewReader(page), html.ParseOptionEnableScripting(false))
	check(err)
	walk(root, func(node *html.Node) {
		if node.Data != "a" {
			return
		}
		for _, attribute := range node.Attr {
			if attribute.Key == "href" {
				sink += len(attribute.Val) + len(textOf(node))
				count++
				return
			}
		}
	})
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
	fmt.Printf(`{"speed":%f,"count":%d}`, float64(size)/seconds[len(seconds)/2]/1e6, count)
}
